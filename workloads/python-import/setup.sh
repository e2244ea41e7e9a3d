# Trying the import also warms the file cache, so a side that had to install gains nothing by it.
export PYTHONPATH="$WORK_DIR/.arena-python"
while IFS= read -r python; do
  if "$python" -c 'import numpy, pandas' 2>/dev/null </dev/null; then
    printf '%s\n' "$python" >"$SETUP_DIR/python"
    exit 0
  fi
done <<<"$(type -ap python3)"

if ! python3 -m pip install --quiet --no-cache-dir --only-binary :all: --target "$PYTHONPATH" numpy pandas; then
  rm -rf "$PYTHONPATH"
  echo "No python3 has numpy and pandas, and pip could not install them. Add them to the image." >&2
  exit 1
fi
python3 -c 'import numpy, pandas'
type -p python3 >"$SETUP_DIR/python"
