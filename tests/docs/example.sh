#!/bin/sh
# Runs a page's examples: example.sh PAGE LANGUAGE FILE COMMAND...
# The blocks in that language are written to FILE as one program. COMMAND must print what follows each "→" in them.
set -eu

page=$1 language=$2 file=$3
shift 3
mkdir -p "$(dirname "$file")"
sed -n "/^\`\`\`$language\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$page" >"$file"
sed -n 's/.*→ //p' "$file" | grep . >"$file.expected"
"$@" >"$file.printed"
diff "$file.expected" "$file.printed"
echo "docs: $page"
