export PYTHONPATH="$WORK_DIR/.arena-python"
python=python3
if [ -f "$SETUP_DIR/python" ]; then IFS= read -r python <"$SETUP_DIR/python"; fi

# Whole numbers only, and no random generator: the answer is the same in every version of both packages.
table=$("$python" -c '
import hashlib
import numpy as np
import pandas as pd

n = np.arange(200000, dtype=np.int64)
frame = pd.DataFrame({"group": n * 31 % 97, "value": n * n % 10007})
sums = frame.groupby("group")["value"].sum().sort_index()
text = ",".join("%d:%d" % pair for pair in sums.items())
print("groups=%d sha256=%s" % (len(sums), hashlib.sha256(text.encode()).hexdigest()))
')
result "$table"
