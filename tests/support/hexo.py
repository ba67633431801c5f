"""Real Hexo sites, on the packages that package.json pins."""

import json
import shutil
from html.parser import HTMLParser

from tests.support.commands import REPO, lightplay, run

NODE_MODULES = REPO / "node_modules"
PLUGINS = ["hexo", "hexo-generator-index", "hexo-renderer-marked", "hexo-renderer-pug"]
PLUGINS += ["hexo-renderer-stylus", "hexo-server"]

# The smallest theme: a page is its content, and the index shows whole posts.
PLAIN_LAYOUT = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Blog</title></head><body>
<main>{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}
{% else %}{{ page.content | safe }}{% endif %}</main></body></html>"""


def hexo_command(*args):
    """It runs the site's own Hexo, of whichever version."""
    return [shutil.which("node"), str(NODE_MODULES / "hexo" / "bin" / "hexo"), *args]


def block(body, args="", name="lightplay_board"):
    return f"{{% {name} {args} %}}\n{body}\n{{% end{name} %}}"


def tags_in(html, name="lightplay-game"):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(dict(attributes)) if tag == name else None
    parser.feed(html)
    return found


def games_in(html):
    """Their attributes, less those that the plugin adds."""
    added = ("poster", "poster-light", "permalink")
    return [{name: value for name, value in game.items() if name not in added} for game in tags_in(html)]


def games_on(page):
    return games_in(page.read_text(encoding="utf-8"))


class Blog:
    def __init__(self, folder, plugins=(), **config):
        self.folder = folder
        self.env = None
        self.public = folder / "public"
        self.write(
            "package.json", json.dumps({"hexo": {}, "dependencies": dict.fromkeys([*PLUGINS, *plugins], "*")})
        )
        self.write("themes/plain/layout/index.njk", PLAIN_LAYOUT)
        self.configure(**config)
        (folder / "node_modules").symlink_to(NODE_MODULES, target_is_directory=True)

    def configure(self, **config):
        defaults = {
            "url": "http://localhost",
            "theme": "plain",
            "permalink": ":title/",
            "post_asset_folder": True,
        }
        self.write("_config.yml", json.dumps(defaults | config))  # JSON is YAML

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def post(self, name, text):
        self.write(f"source/_posts/{name}.md", f"---\ntitle: {name}\ndate: 2024-01-01\n---\n{text}\n")

    def vendor(self, name):
        """Serves a file of an npm package from the site itself, where a theme would use a CDN."""
        self.write(f"source/vendor/{name}", (NODE_MODULES / name).read_bytes())
        return f"/vendor/{name}"

    def install(self, *options):
        return lightplay("hexo", self.folder, *options)

    def install_as(self, other):
        """Copies the installation in another site's folder, as a clone of it would have it."""
        for name in ("_lightplay", "scripts"):
            shutil.copytree(other / name, self.folder / name)

    def npm_install(self, archive, hexo="hexo"):
        """Installs the archive with no network and no Python, beside links to the other packages."""
        programs, modules = self.folder / ".programs", self.folder / "node_modules"
        programs.mkdir()
        for name in ("node", "npm"):
            (programs / name).symlink_to(shutil.which(name))
        self.env = {"PATH": str(programs), "HOME": str(programs)}
        others = json.loads((self.folder / "package.json").read_bytes())["dependencies"]
        modules.unlink()
        self.write("package.json", '{"hexo": {}}')
        run(programs / "npm", "install", "--offline", archive, cwd=self.folder, env=self.env)
        for name in (*others, "hexo-theme-next"):
            (modules / name).symlink_to(NODE_MODULES / (hexo if name == "hexo" else name))
        package = json.loads((self.folder / "package.json").read_bytes())
        self.write("package.json", json.dumps(package | {"dependencies": package["dependencies"] | others}))

    def read(self, name):
        return (self.public / name).read_text(encoding="utf-8")

    def generate(self, **options):
        return run(*hexo_command("generate"), cwd=self.folder, **{"env": self.env, **options})

    def render(self, texts):
        """What Hexo makes of each text, as HTML or as an error's message, in one run."""
        script = """
          const hexo = new (require("hexo"))(process.cwd(), {silent: true});
          const render = (content) =>
            hexo.post.render(null, {content, raw: content, source: "p.md", engine: "md"});
          const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
          hexo.init()
            .then(() => Promise.all(texts.map((text) => render(text).then((r) => r.content, (e) => e.message))))
            .then((results) => console.log(JSON.stringify(results)));"""
        return json.loads(run("node", "-e", script, cwd=self.folder, input=json.dumps(texts)).stdout)
