"""The installation as its host sees it: the server, the commands, the keys and the data folder."""
