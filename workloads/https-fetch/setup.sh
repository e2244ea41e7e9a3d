# Starting npm can take longer than the download, so it is asked before the clock starts.
npm config get registry --cache "$SETUP_DIR/cache" --no-update-notifier >"$SETUP_DIR/registry"
rm -rf "$SETUP_DIR/cache"
