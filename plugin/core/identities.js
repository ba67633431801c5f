// Gives each of a site's games the keys by which a reader's browser knows it again after its author's edit.
//
// A game is three facts: its puzzle with the size, its post, and its reward's words. One edit changes one fact.
// So there is a key for all three and for each two, and a game is the same game if any key is the same.
// A build in CI remembers nothing, so the keys follow from today's site alone.

import { digest, once } from "./cache.js";

/** `name` stands for the puzzle without its size.
 * @typedef {{name: string, puzzle: string, post: string, words: string}} Facts */

/** Finishing a page changes the markup of a game inside a reward. @param {string} html */
export const withoutGames = (html) => html.replace(/<lightplay-game[^]*<\/lightplay-game>/i, "");

/** A reward's text and the names of its files, whose folder changes when the post moves. @param {string} html */
export const wordsOf = (html) =>
  withoutGames(html)
    .replace(/<[^<>]*>/g, (tag) => /\s(?:src|href)=["']?([^"'\s>]*)/.exec(tag)?.[1].split("/").pop() ?? "")
    .replace(/\s/g, "");

const keyOf = (/** @type {unknown[]} */ ...parts) => digest(JSON.stringify(parts));

/** @param {Facts[]} games all that the site has @returns {(game: Facts) => string[]} */
export function keysAmong(games) {
  /** The games that have some facts in common, by what tells them apart. @type {Map<string, Set<string>>} */
  const groups = new Map();
  const groupsOf = (/** @type {Facts} */ { name, puzzle, post, words }) => [
    [keyOf("name", name), keyOf(puzzle, post, words)],
    [keyOf("puzzle and post", puzzle, post), words],
    [keyOf("post and words", post, words), puzzle],
  ];
  for (const [group, member] of games.flatMap(groupsOf)) once(groups, group, () => new Set()).add(member);

  return (game) => {
    const [byName, ...withinPost] = groupsOf(game).map(([group, member]) => ({
      group,
      others: [...(groups.get(group) ?? [])].filter((other) => other !== member).sort(),
    }));
    return [
      keyOf(game.puzzle, game.post, game.words),
      // The same puzzle for the same reward is one game, in however many posts.
      keyOf("puzzle and words", game.puzzle, game.words),
      // Its neighbours are part of the key, so that one of them does not inherit a win when this game goes.
      ...withinPost.map(({ group, others }) => keyOf(group, others)),
      ...(byName.others.length ? [] : [byName.group]),
    ];
  };
}
