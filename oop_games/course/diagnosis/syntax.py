"""What a syntax error usually means: a habit from Java or C, or a slip in a heading."""

import re

TEXT_OR_COMMENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
JAVA_TYPES = "int|float|double|boolean|bool|char|String|var|let|const|final|void"

# Each pattern is matched against the line, without its text and comments. The first is used.
HABITS = {
    r"^\s*(//|/\*)|[;:{]\s*//": "A comment starts with `#` in Python.",
    r"<\|--|--\|>|\*--|^\s*classDiagram": (
        "This is Mermaid, and Python cannot run it. Keep the design between its triple quotes."
    ),
    r"\bclass (\w+) (?:extends|implements|inherits(?: from)?) (\w+)": (
        r"Python names the parent in brackets: `class \1(\2):`."
    ),
    r"^\s*(public|private|protected|static|abstract) \w": (
        r"Python has no word `\1`. A class starts with `class` and a method with `def`, and a "
        "private name starts with an underscore."
    ),
    r"\bthrow (?:new )?\w": "Python says `raise`, not `throw`, and has no `new`.",
    r"\bnew ([A-Z]\w*|\w+(?=\())": (
        r"Python has no `new`. Calling the class makes the object: `\1(...)`."
    ),
    r"^\s*for\s*\(.*[;:].*\)": "A loop is written `for item in items:` or `for i in range(n):`.",
    r"([^\W\d][\w.]*)\s*([+-])\2\s*(;|$|\))": r"Python has no `\2\2`. Write `\1 \2= 1`.",
    r"\|\|": "Python writes `||` as the word `or`.",
    r"\s\?\s.*:": "Python has no `?`. It writes `a if condition else b`.",
    r"&&": "Python writes `&&` as the word `and`.",
    r"([=!])==": r"Python has no `\1==`. Write `\1=`.",
    r"[\s(]![\w(]": "Python writes `!` as the word `not`.",
    r"[\w)]\s*=([<>])\s*[\w(]": r"The `=` comes second in a comparison: `\1=`.",
    r"\b(else if|elseif|elsif)\b": r"Python writes `\1` as `elif`.",
    r"^\W*catch\b": "Python says `except`, not `catch`, as in `except ValueError:`.",
    r"^\s*(?:class|def|if|elif|else|for|while|try)\b[^:]*[\w)]\s*\{\s*\}?$|^\s*\}\s*(else\b.*)?$": (
        "Python marks a block with a colon and indentation, and not with braces."
    ),
    rf"^\s*({JAVA_TYPES}|function) \w+\s*\(": r"A function or method starts with `def`, not `\1`.",
    rf"(?:^\s*|\bdef .*[(,]\s*)({JAVA_TYPES}) (\w+)": (
        r"Python needs no `\1` before a name. Write just `\2`."
    ),
    r"^\s*(?!Class|Def|If|Elif|For|While|Return|Raise)([A-Z]\w*(?:<.*>|\[\])?) (\w+) *=[^=]": (
        r"Python needs no `\1` before a name. Write just `\2`."
    ),
    r"^\s*(Class|Def|If|Elif|Else|For|While|Return|Raise|Import|From)\b(?!\s*[=.(])": (
        r"Python's own words are all in small letters, and `\1` has a capital."
    ),
    r"^\s*def__": "Put a space between `def` and the name of the method.",
    r"^\s*def (?:self|\w+)\.(\w+)": r"Only the method's own name follows `def`: `def \1(self):`.",
    r"^\s*def \w+\(.*\bself\.(\w+)\s*[,)]": (
        r"A parameter is a plain name, such as `\1`. `self.\1` belongs in the method's body."
    ),
    r"^\s*def (\w+)\s*:": r"A `def` needs brackets for its parameters, as in `def \1(self):`.",
    r"^\s*(class|def) \w+[ -]\w+\s*[(:]": r"The name after `\1` has to be one word.",
    r"^\s*(?!(?:if|elif|while|for|else|except|with|match|case)\b)(\w+)\(self\b.*\):$": (
        r"A method starts with the word `def`, before `\1`."
    ),
    r"^\s*else\b\s*[^:\s].*:": "`else` takes no condition. To test something more, use `elif`.",
    r"^\s*(?:if|elif|while) [^(=]*(?:\([^=]*\))?[^(=<>!]*(?<![<>!=])=[^=]": (
        "One `=` assigns. To compare two values in a condition, write `==`."
    ),
    r"\b(and|or)\s*([<>]=?|[=!]=)": r"Each side of `\1` is a whole comparison. Repeat the name.",
    r"^\s*print [\w\"']": "`print` is a function, so what it prints goes in brackets.",
}
# And these against Python's own message.
MEANINGS = {
    r"expected ':'": "This line starts a block, so it has to end with a colon.",
    r"expected an indented block after .* on line (\d+)": (
        r"Line \1 starts a block, so the line under it has to be indented by four more spaces. "
        "If there is nothing to put there yet, write `pass`."
    ),
    r"unexpected indent": (
        "This line is indented further than Python expects. Only a line that ends with a colon "
        "starts an indented block."
    ),
    r"unindent does not match": (
        "This line does not line up with any block above it. Indent in steps of four spaces."
    ),
    r"inconsistent use of tabs": "Some lines are indented with tabs and some with spaces.",
    r"'(.)' was never closed": r"The `\1` on this line has no bracket to close it.",
    r"'return' outside function": "`return` belongs inside a `def`. Is this line indented enough?",
    r"invalid character '[\u2018\u2019\u201c\u201d]'": (
        "Those are curly quotes, as a word processor makes. Type the quotes again here."
    ),
    r"unterminated triple-quoted": "Text that starts with three quotes has to end with three too.",
    r"^cannot assign to function call": (
        "The left of `=` has to be a variable or an attribute, and this is a call, with brackets."
    ),
}


def syntax_advice(error: SyntaxError) -> str:
    """A beginner's explanation of a syntax error, or "" if nothing stands out."""
    line = TEXT_OR_COMMENT.sub(lambda found: '""' if found[1] else "", error.text or "").rstrip()
    is_layout = isinstance(error, IndentationError) or "unterminated" in error.msg
    for table, text in ((HABITS, "" if is_layout else line), (MEANINGS, error.msg)):
        for pattern, meaning in table.items():
            if match := re.search(pattern, text):
                return match.expand(meaning)
    return ""
