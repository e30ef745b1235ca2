#!/usr/bin/env bash
# Makes the pictures in this folder again, by photographing the real programs in an xterm.
# On Debian it needs: tmux xterm xvfb xauth imagemagick fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")"
cargo build --release
PATH="$(cd ../../target/release && pwd):$PATH"
export LC_ALL=C.UTF-8

tmux() { command tmux -L pictures -f /dev/null "$@"; }

# photograph NAME COMMAND KEY...
photograph() {
    tmux new-session -d -x 80 -y 24 "$2" \; set status off
    sleep 1
    for key in "${@:3}"; do
        tmux send-keys "$key"
        sleep 0.6
    done
    xvfb-run -a -s "-screen 0 1024x768x24" sh -c "
        xterm -tn xterm-256color -fa 'DejaVu Sans Mono' -fs 10 -bg '#10141c' -fg '#dddddd' \
            -bw 0 -b 8 -geometry 80x24+0+0 -e tmux -L pictures attach &
        sleep 3
        import -window root -trim +repage +dither -colors 64 -strip $1.png"
    tmux kill-server
    sleep 1
}

follow_hints=()
for _ in {1..14}; do follow_hints+=(h Enter); done
photograph balloon-pop "balloon-pop --tui --seed 1" "${follow_hints[@]}" Up Up Right
photograph sliding-puzzle "sliding-puzzle 4 --tui --seed 1 --scramble 32" Up Left h
photograph life "life gosper-gun -g 130" + + + + + +
life run extrovert-gallery -g 11 -o extroverts.gif
