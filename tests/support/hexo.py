"""Real Hexo sites, on the packages that package.json pins."""

import json
import os
from html.parser import HTMLParser

from tests.support.commands import NODE, free_port, lightplay, run, serving
from tests.support.packages import NODE_MODULES, Project

PLUGINS = ["hexo", "hexo-generator-index", "hexo-renderer-marked", "hexo-server"]

# The smallest theme: a page is its content, and the index shows whole posts.
PLAIN_LAYOUT = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Blog</title></head><body>
<main>{% if page.posts %}{% for post in page.posts.toArray() %}{{ post.content | safe }}{% endfor %}
{% else %}{{ page.content | safe }}{% endif %}</main></body></html>"""


def hexo_command(*args):
    """It runs the site's own Hexo, of whichever version."""
    return [*NODE, str(NODE_MODULES / "hexo" / "bin" / "hexo"), *args]


def previewing(folder):
    """Runs `hexo server`, and gives its address."""
    return serving(*hexo_command("server", "--ip", "127.0.0.1", "--port", free_port()), cwd=folder)


def block(body, args="", name="beam_board"):
    return f"{{% {name} {args} %}}\n{body}\n{{% end{name} %}}"


def tags_in(html, name="lightplay-game"):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(dict(attributes)) if tag == name else None
    parser.feed(html)
    return found


def games_in(html):
    """Their attributes, less those that the plugin adds."""
    added = ("poster", "permalink", "name", "data-")
    return [{name: game[name] for name in game if not name.startswith(added)} for game in tags_in(html)]


def album_of(site, page="a/index.html"):
    """The records of the first game's album, as a list for each field."""
    return columns(site.at(tags_in(site.read(page))[0]["album"]).read_bytes())


def columns(album):
    records = [{"original": each["url"], "since": ""} | each for each in json.loads(album)["pictures"]]
    return {field: [each[field] for each in records] for field in ("url", "original", "since")}


def games_on(page):
    return games_in(page.read_text(encoding="utf-8"))


class Blog(Project):
    def __init__(self, folder, plugins=(), **config):
        super().__init__(folder, folder / "public")
        self.needs = [*PLUGINS, *plugins]
        self.write("package.json", '{"hexo": {}}')
        self.write("themes/plain/layout/index.njk", PLAIN_LAYOUT)
        self.configure(**config)

    def configure(self, **config):
        defaults = {
            "url": "http://localhost",
            "theme": "plain",
            "permalink": ":title/",
            "post_asset_folder": True,
        }
        self.write("_config.yml", json.dumps(defaults | config))  # JSON is YAML

    def post(self, name, text, head=""):
        """Its text starts on line 5."""
        self.write(f"source/_posts/{name}.md", f"---\ntitle: {name}\ndate: 2024-01-01{head}\n---\n{text}\n")

    def vendor(self, name):
        """Serves a file of an npm package from the site itself, where a theme would use a CDN."""
        self.write(f"source/vendor/{name}", (NODE_MODULES / name).read_bytes())
        return f"/vendor/{name}"

    def add_renderers(self, *names):
        """Only for a theme that needs them, since every command loads them."""
        self.needs += [f"hexo-renderer-{name}" for name in names]
        self.link_hexo()

    def link(self, packages):
        """The quick way to have the plugin."""
        self.add_module("hexo-lightplay", packages / "hexo-lightplay")
        return self.link_hexo(also={"hexo-lightplay": "*"})

    def link_hexo(self, hexo="hexo", also=()):
        """After a real install, which would otherwise fetch all of Hexo."""
        for name in (*self.needs, "hexo-theme-next", "hexo-theme-butterfly", "hexo-theme-fluid"):
            self.add_module(name, NODE_MODULES / (hexo if name == "hexo" else name))
        package = json.loads((self.folder / "package.json").read_bytes())
        needed = package.get("dependencies", {}) | dict.fromkeys(self.needs, "*") | dict(also)
        self.write("package.json", json.dumps(package | {"dependencies": needed}))
        return self

    def install(self, *options, **how):
        return lightplay("hexo", self.folder, *options, **how)

    def hexo(self, *args, env=None, **options):
        env = {
            **(env or self.env or os.environ),
            "NODE_PATH": str(NODE_MODULES),
        }  # for a linked theme's needs
        result = run(*hexo_command(*args), cwd=self.folder, env=env, **options)
        assert "load failed" not in result.stderr, result.stderr
        return result

    def generate(self, **options):
        """What it printed."""
        result = self.hexo("generate", **options)
        return result.stdout + result.stderr

    def refusal(self):
        """What it printed as it failed."""
        result = self.hexo("generate", check=False)
        assert result.returncode, result.stdout
        return result.stdout + result.stderr

    def pages(self, texts):
        """The HTML of a post with each text."""
        for number, text in enumerate(texts):
            self.post(f"p{number}", text)
        self.generate()
        return [self.read(f"p{number}/index.html") for number in range(len(texts))]

    def mistakes(self, texts):
        """What stops the build in a post with each text."""
        for number, text in enumerate(texts):
            self.post(f"p{number}", text)
        lines = self.refusal().splitlines()
        return [" ".join(each for each in lines if f"_posts/p{n}.md: " in each) for n in range(len(texts))]
