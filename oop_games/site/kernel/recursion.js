// A setter, a `__str__` or a cached function that keeps calling itself goes through C each time,
// which uses the browser's own small stack. Pyodide does not survive when that is full. Python
// cannot see that stack, but its own grows in step, so we tell it that its own is small.

const STACK_BYTES = 192 * 1024; // Chromium's is full when about 350 KB of this one is in use

/** From now on, Python raises RecursionError in good time. Ordinary calls use neither stack. */
export function limitRecursion({ _module: c }) {
  const lowestAddress = c._emscripten_stack_get_base() - STACK_BYTES;
  c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), lowestAddress, STACK_BYTES);
}
