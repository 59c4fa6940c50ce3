"""The background process, where long jobs run so that nobody's move waits for them.

Each worker has its own. It starts with the first job and ends when it has been idle for a while.
"""
