import re
from html.parser import HTMLParser

from oop_games import design_diagram, object_diagram

HOSTILE = "</svg><script>alert(1)</script><img src=x>"


class Page(HTMLParser):
    def __init__(self, diagram):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(diagram.export("html").decode())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def test_the_page_refers_to_nothing_outside_itself():
    page = Page(design_diagram("classDiagram\nDeck *-- Card"))
    assert page.tags.count("svg") == 1
    assert not page.attributes & {"src", "href", "xlink:href"}
    # The viewer may reuse the `src` of a picture, and this page has none.
    assert not re.search(r'url\((?!"\$\{picture\.src)|@import|https?:', page.text)


def test_a_users_text_stays_text_on_the_page_of_any_diagram():
    design = design_diagram(f'classDiagram\nclass A["{HOSTILE}"]\nnote "{HOSTILE} $script"')
    for diagram in (design, object_diagram(things=["<script>a</script>"])):
        page = Page(diagram)
        assert page.tags.count("script") == 1 and "img" not in page.tags
        assert "<script>a" in page.text
