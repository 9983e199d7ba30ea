# shellcheck shell=bash
# Completion of arifos-sandbox for bash.

_arifos_sandbox() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} verb='' word words=''
    local policy='--policy --timeout --memory' saved=${XDG_CONFIG_HOME:-$HOME/.config}/arifos-sandbox/policies
    local program="$policy --lang --block --entry --package --allow --json"
    local -A options=(
        [review]="$program --cases --budget --source --keep --no-stdin --report --base --patch --save-patch --sarif --junit"
        [run]="$program --file --sample --world --out --overwrite --trace --source --keep --no-stdin --report --receipt"
        [check]="$program --effects"
        [test]="$program --cases --source --keep"
        [mutate]="$program --cases --budget --source --keep --no-stdin"
        [rehearse]="$program --world --save-world --budget"
        [explore]="$program --against --budget --seed --cases"
        [decide]="$program --cases --comment --anyway --receipt --source --keep --base --patch --save-patch"
        [verify]='--rev --receipt --key --require --reviewers --json'
        [rerun]="$policy --receipt --key --base --entry --cases --no-stdin --json"
        [receipt]='--key --json'
        [batch]="$policy --review --budget --jobs --source --keep"
        [mcp]="$policy --jobs --budget --source --keep"
        [policy]="$policy --lang --json"
        [prompt]="$policy --lang --skill"
        [doctor]="$policy --json"
        [audit]="$policy --report --receipt --json"
        [history]='--head --format --all --json'
    )
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $verb && " ${!options[*]} " == *" $word "* ]] && verb=$word
    done

    COMPREPLY=()
    case $previous in
    --lang) words='python javascript typescript' ;;
    --require) words='green' ;;
    --block) words='all' ;;
    --format) words='jsonl collision' ;;
    --source) words='copilot claude gemini kimi mythos user' ;;
    --timeout | --memory | --jobs | --head | --package | --allow | --budget | --seed | --comment | --base | --rev | --reviewers) compopt +o default 2>/dev/null ;;
    --report | --file | --out | --cases | --world | --save-world | --entry | --against | --receipt | --key | --patch | --save-patch | --sarif | --junit) ;;
    --policy)
        words='supermax tight compute data automation project'
        for word in "$saved/$current"*.json; do
            [[ -f $word ]] && word=${word##*/} && COMPREPLY+=("$(printf %q "${word%.json}")")
        done
        ;;
    *)
        if [[ $current == -* && -n $verb ]]; then
            words="${options[$verb]} --help"
        elif [[ $current == -* ]]; then
            words="$policy --source --keep --no-stdin --report --receipt --json --help --version"
        elif [[ -z $verb ]]; then
            words=${!options[*]}
        elif [[ $previous == history ]]; then
            words='list show stats verify export forget'
        elif [[ $previous == receipt ]]; then
            words='key show check'
        elif [[ $verb == decide && $previous != decide ]]; then
            words='accept reject hold'
        fi
        ;;
    esac
    for word in $words; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}

complete -o default -F _arifos_sandbox arifos-sandbox
