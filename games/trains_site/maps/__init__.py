"""Maps for Trains: the gallery, the editor, and advice on how well a map will play."""
