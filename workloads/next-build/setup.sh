# Asking npm costs a start of npm, so it is done before the clock starts.
npm config get registry --cache "$SETUP_DIR/cache" --no-update-notifier >"$SETUP_DIR/registry"
rm -rf "$SETUP_DIR/cache"
