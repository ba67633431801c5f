"""Hexo blogs that change pages without a reload, each in its own way."""

from tests.support.hexo import PLAIN_LAYOUT, Blog

POSTS = {
    "plain": "No game here.",
    "other": "No game here either.",
    "beam": "{% lightplay beam level=3 %}",
    "jigsaw": '{% lightplay jigsaw level=1 seed=7 timed="false" %}',
}


def _next(blog):
    blog.add_renderers("stylus")
    empty = _own_file(blog, "empty.css", "/* Icons are not needed. */")
    vendors = {
        "pjax": blog.vendor("@next-theme/pjax/pjax.min.js"),
        "anime": blog.vendor("animejs/lib/anime.min.js"),
        "animate_css": empty,
        "fontawesome": empty,
    }
    return {"theme": "next", "theme_config": {"pjax": True, "darkmode": True, "vendors": vendors}}


def _butterfly(blog):
    blog.add_renderers("pug", "stylus")
    empty = _own_file(blog, "empty.css", "/* Icons are not needed. */")
    settings = {
        "pjax": {"enable": True},
        "CDN": {"option": {"pjax": blog.vendor("pjax/pjax.min.js"), "fontawesome": empty}},
        "favicon": "/img/favicon.ico",
        "share": {"use": False},
        "busuanzi": dict.fromkeys(["site_uv", "site_pv", "page_pv"], False),
    }
    return {"theme": "butterfly", "theme_config": settings}


def _swup(blog):
    start = _own_file(blog, "start.js", "new Swup({containers: ['main'], animationSelector: false});")
    return _plain_with(blog, blog.vendor("swup/dist/Swup.umd.js"), start)


def _turbo(blog):
    return _plain_with(blog, blog.vendor("@hotwired/turbo/dist/turbo.es2017-umd.js"))


def _plain_with(blog, *scripts):
    tags = "".join(f'<script defer src="{{{{ url_for("{url}") }}}}"></script>' for url in scripts)
    blog.write("themes/plain/layout/index.njk", PLAIN_LAYOUT.replace("</head>", f"{tags}</head>"))
    return {}


def _own_file(blog, name, text):
    blog.write(f"source/vendor/{name}", text)
    return f"/vendor/{name}"


def _fluid(blog):
    blog.add_renderers("ejs", "stylus")
    return {"theme": "fluid"}


THEMES = {"next": _next, "butterfly": _butterfly, "fluid": _fluid}
ROUTERS = {"next": _next, "butterfly": _butterfly, "swup": _swup, "turbo": _turbo}


def generate_blog(folder, router, packages):
    """A site for /blog/, in which every post links to the others and has a comment box."""
    blog = Blog(folder)
    blog.configure(url="http://localhost/blog", skip_render="vendor/**", **ROUTERS[router](blog))
    links = " ".join(f'<a class="to-{name}" href="/blog/{name}/">{name}</a>' for name in POSTS)
    for name, text in POSTS.items():
        blog.post(
            name, f'<p class="at-{name}">{links}</p>\n\n{text}\n\n<textarea class="comment"></textarea>'
        )
    blog.link(packages)
    blog.generate()
