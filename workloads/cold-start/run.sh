result "answer=$((6 * 7))"
