"""The lessons in Jupyter Notebook 7, which loads the same extensions as JupyterLab."""

import pytest

pytestmark = pytest.mark.browser
pytest.importorskip("notebook")  # nbgrader brings it, and the same server then serves both


def test_a_link_opens_the_guide_with_its_pictures(lab):
    with lab.browser.new_context() as tabs:
        tabs.set_default_timeout(90_000)
        lesson = tabs.new_page()
        lesson.goto(f"{lab.url}/notebooks/03_encapsulation.ipynb?token={lab.token}")
        with tabs.expect_page() as opened:
            lesson.get_by_role("link", name="UML notation guide").first.click()
        guide = opened.value
        guide.wait_for_function("document.querySelector('.jp-MarkdownViewer img')?.naturalWidth")
        assert "UML notation guide" in guide.locator(".jp-MarkdownViewer h1").inner_text()
        for session in tabs.request.get(f"{lab.url}/api/sessions?token={lab.token}").json():
            tabs.request.delete(f"{lab.url}/api/sessions/{session['id']}?token={lab.token}")
