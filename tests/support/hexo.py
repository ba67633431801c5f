"""Real Hexo sites, on the packages that package.json pins."""

import json
import shutil

from tests.support.commands import REPO, lightplay, run

NODE_MODULES = REPO / "node_modules"
PLUGINS = ["hexo", "hexo-generator-index", "hexo-renderer-marked", "hexo-renderer-pug"]
PLUGINS += ["hexo-renderer-stylus", "hexo-server"]

# The smallest theme: a page is its content, and the index shows whole posts.
PLAIN_LAYOUT = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Blog</title></head><body>
<main>{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}
{% else %}{{ page.content | safe }}{% endif %}</main></body></html>"""


def hexo_command(*args):
    return [shutil.which("node"), str(NODE_MODULES / "hexo" / "bin" / "hexo"), *args]


class Blog:
    def __init__(self, folder, **config):
        self.folder = folder
        self.public = folder / "public"
        self.write("package.json", json.dumps({"hexo": {}, "dependencies": dict.fromkeys(PLUGINS, "*")}))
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

    def generate(self, **options):
        return run(*hexo_command("generate"), cwd=self.folder, **options)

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
