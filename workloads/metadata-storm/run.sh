# Builtins and one mv a folder: the time goes to the file system and not to starting processes.
mkdir -p {old,new}/{10..29}
for folder in {10..29}; do
  for file in {100..599}; do echo "$folder/$file" >"old/$folder/$file"; done
done

created=$(find old -type f -size 7c | wc -l)
for folder in {10..29}; do mv "old/$folder"/* "new/$folder"; done
renamed=$(find new -type f -size 7c | wc -l)
checksum=$(for folder in {10..29}; do cat "new/$folder"/*; done | cksum)

rm -r new
left=$(find . -type f | wc -l)
result "created=$((created))" "renamed=$((renamed))" "left=$((left))" "cksum=${checksum%%[!0-9]*}"
