"""Empty, so that no TLS or network plugin is collected. The app uses only local sockets."""
