"""The host for a web page. It reaches the browser only through a `WebPage`, which packaging/web/page/ provides."""
