"""The window: screens, tables, and the animation of events. It never decides a rule."""
