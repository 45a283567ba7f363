"""The desktop front end: the window, OpenGL, the keyboard and the mouse."""
