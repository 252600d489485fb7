"""What runs in the browser beside a notebook's Python. `loader.js` starts it."""
