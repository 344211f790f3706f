"""Reads the page's HTML as a browser without scripts would: its links, its forms and its words."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.html = response.status_code, response.text
        self.url = response.request.full_path
        self.tags, self._words, self._open = [], [], []
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.append({"tag": tag, "text": "", **dict(attrs)})
        if tag in ("a", "textarea", "tr", "p"):
            self._open.append(self.tags[-1])

    def handle_endtag(self, tag):
        self._open = [one for one in self._open if one["tag"] != tag]

    def handle_data(self, data):
        self._words.append(data)
        for one in self._open:
            one["text"] += data

    @property
    def text(self):
        return " ".join("".join(self._words).split())

    @property
    def error(self):
        return " ".join(one["text"] for one in self.find("p", role="alert"))

    def find(self, tag, **attrs):
        return [one for one in self.tags if one["tag"] == tag and attrs.items() <= one.items()]

    def link(self, text):
        return next(one["href"] for one in self.find("a") if one["text"] == text)

    def rows(self, **attrs):
        return [" ".join(one["text"].split()) for one in self.find("tr", **attrs)]

    def fields(self):
        """What its first form sends, untouched."""
        sent = []
        for one in self.tags[self.tags.index(self.find("form")[0]) + 1 :]:
            if one["tag"] == "form":
                break
            if one["tag"] == "input" and (one["type"] != "checkbox" or "checked" in one):
                sent.append([one["name"], one.get("value", "")])
            elif one["tag"] == "select":
                sent.append([one["name"], None])
            elif one["tag"] == "option" and (sent[-1][1] is None or "selected" in one):
                sent[-1][1] = one["value"]
        return [tuple(pair) for pair in sent]


def read(client, url, **options):
    return Page(client.open(url, method="POST" if "data" in options else "GET", follow_redirects=True, **options))
