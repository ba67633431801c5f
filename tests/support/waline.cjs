// Waline's own server on loopback, with its comments in memory. `node waline.cjs PORT` prints its address.

const http = require("node:http");

const address = `http://127.0.0.1:${process.argv[2]}/`;
// So that it asks no other host for anything, and takes comments as fast as they come.
Object.assign(process.env, {
  SQLITE_PATH: "unused",
  JWT_TOKEN: "test",
  OAUTH_URL: `${address}logins`,
  AKISMET_KEY: "false",
  GRAVATAR_STR: "data:,",
  DISABLE_REGION: "true",
  IPQPS: "0",
});

const tables = { Comment: [], Users: [], Counter: [] };
const matches = (where) => (row) =>
  Object.entries(where).every(([field, wanted]) => {
    if (!Array.isArray(wanted)) return (row[field] ?? undefined) === wanted;
    const [test, value] = wanted;
    return test === ">" ? false : value.includes(row[field]) === (test === "IN");
  });
const model = (name) => ({
  select: async (where) => structuredClone(tables[name].filter(matches(where))).reverse(),
  count: async (where) => tables[name].filter(matches(where)).length,
  async add(data) {
    tables[name].push({ ...data, objectId: tables[name].length + 1 });
    return structuredClone(tables[name].at(-1));
  },
});

const waline = require("@waline/vercel")({ model });
http
  .createServer((request, response) =>
    request.url === "/logins" ? response.end('{"services":[]}') : waline(request, response),
  )
  .listen(process.argv[2], "127.0.0.1", () => console.log(address));
