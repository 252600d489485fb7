"""The statements of a Mermaid class diagram, as regular expressions.

A `+` after a repeat means "never give back what you matched", which keeps matching fast.
A repeated group says the same with `(?>...)`, because early releases of Python 3.11 get `+` wrong
there.
"""

import html
import re

GAP = r"[^\S\n]*+"
SPACE = r"[^\S\n]++"
END = rf"{GAP}(?=[\n;}}]|%%|\Z)"
# The quotes in a tag, as in <span class="big">, end no string. Word processors curl the quotes.
TAG = r'<\w(?>(?:[^<>"=]++="[^"<>]*+")+)[^<>"]*+>'
STRING = rf'(?:"(?>(?:{TAG}|[^"])*)"|[“”„][^"“”]*+["“”])'
COUNT = r'(?:["“”„][^"“”\n]*+["“”])'
# The semicolon of an entity, such as #quot; or #59;, does not end a statement.
ENTITY = r"(?:&#?|#)(?:\d{1,7}|quot|amp|lt|gt|nbsp);"
TEXT = rf"(?>(?:{ENTITY}|(?!%%)[^\n;])*)"
NAME = r"(?:`[^`]{1,5000}+`|\w++(?>(?:[-.]\w++)*))"
GENERICS = r"(?:~[\w,.\[\]| ]++(?>(?:~\w[\w,.\[\]| ]*+(?=~))*)~++)"
LABEL = rf"(?:{GAP}\[{GAP}(?P<label>{STRING}){GAP}\])?"
CSS = rf"(?:{GAP}:::{GAP}[\w-]++)?"
ANNOTATION = r"(?:<<|«)[^<>«»\n]++(?:>>|»)"
ANNOTATIONS = rf"(?P<annotations>(?>(?:{GAP}{ANNOTATION})*))"
LINE = (
    rf"(?P<left_head><\||\|>|[<>*o]|\(\))?{GAP}(?P<line>--|\.\.){GAP}"
    r"(?P<right_head>\|>|<\||[<>*]|o(?!\w)|\(\))?"
)

NOTHING = re.compile(r"(?>(?:[\s;]++|%%\{(?>(?:(?!%%).)*)%%|%%[^\n]*+)*)", re.DOTALL)
FRONT_MATTER = re.compile(rf"---{GAP}\n(?P<settings>(?>(?:(?!{GAP}---)[^\n]*+\n)*)){GAP}---")
TITLE = re.compile(rf"^{GAP}title:(?P<title>.*)", re.MULTILINE)
FORMATTING = re.compile(r"</?(?:[abipu]|em|strong|span|div|font|small|code)(?:\s[^<>]*+)?>")
HEADER = re.compile(r"classDiagram(?:-v2)?(?![\w-])")

RELATION = re.compile(
    rf"(?P<left>{NAME}){GENERICS}?{CSS}{GAP}(?P<left_count>{COUNT})?{GAP}{LINE}{GAP}"
    rf"(?P<right_count>{COUNT})?{GAP}(?P<right>{NAME}){GENERICS}?{CSS}"
    rf"(?:{GAP}:(?P<text>{TEXT}))?{END}"
)
CLASS = re.compile(
    rf"class{SPACE}(?P<name>{NAME}){GAP}(?P<generics>{GENERICS})?{LABEL}{CSS}{ANNOTATIONS}{CSS}"
    rf"(?:\s*+(?P<brace>\{{)|{END})"
)
NAMESPACE = re.compile(rf"namespace{SPACE}(?P<name>{NAME}){LABEL}\s*+\{{")
CLOSE = re.compile(r"\}")
ANNOTATE = re.compile(rf"(?=<<|«){ANNOTATIONS}{GAP}(?P<name>{NAME}){GENERICS}?{END}")
MEMBER_OF = re.compile(rf"(?P<name>{NAME}){GENERICS}?{GAP}:(?!:)(?P<text>{TEXT})")
MENTION = re.compile(rf"(?!(?:class|namespace|note|direction)\b)(?P<name>{NAME}){CSS}{END}")
MEMBER = re.compile(rf"(?>(?:{ENTITY}|(?!%%)[^\n;{{}}])+)")
NOTE = re.compile(
    rf"note(?:{SPACE}for{SPACE}(?P<name>{NAME}){GENERICS}?)?{GAP}(?P<text>{STRING}){END}"
)
DIRECTION = re.compile(rf"direction{SPACE}(?P<direction>TB|TD|BT|LR|RL){END}")
# These only colour the picture, make it clickable, or describe it.
DECORATION = re.compile(
    rf"acc(?:Title|Descr){GAP}:[^\n]*+|accDescr\s*+\{{[^}}]*+\}}"
    rf'|(?:style|classDef|cssClass|click|link|callback){SPACE}(?=[\w"“`])(?>(?:{COUNT}|[^\n;])+)'
)


def plain(text: str | None) -> str:
    """The words themselves: without the quotes around them, and with entities spelled out."""
    text = (text or "").strip()
    if re.fullmatch(rf"{STRING}|`[^`]*`", text):
        text = text[1:-1].strip()
    return re.sub(ENTITY, _character, text)


def _character(entity: re.Match[str]) -> str:
    name = entity[0].strip("&#;")
    return html.unescape(f"&#{name};" if name.isdigit() else f"&{name};")
