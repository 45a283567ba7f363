"""The web front end: the bridge to the page, and the page's own code in js/."""
