#include "block/table.h"

#include "base/array.h"
#include "base/os.h"

static Str next_entry(Str *rest, int *line_count) {
    Str first, last;
    str_next_line(rest, &first);
    ++*line_count;
    for (last = first; str_starts(*rest, " "); ++*line_count)
        str_next_line(rest, &last);
    return str_trim((Str){first.ptr, (size_t)(last.ptr + last.len - first.ptr)});
}

bool table_read(Arena *arena, const char *path, TableEntryFn take, void *context, Diags *diags) {
    Text text = {0};
    bool ok = os_read_file(path, &text, diags);
    Str rest = {str_copy(arena, text_str(&text)), text.len};
    text_free(&text);
    for (int line_count = 0; ok && rest.len > 0;) {
        Place place = {path, line_count + 1};
        Str entry = next_entry(&rest, &line_count), head, body;
        if (entry.len == 0 || entry.ptr[0] == '#')
            continue;
        ok = str_cut(entry, ':', &head, &body) && take(context, head, str_trim(body));
        if (!ok)
            diag_error(diags, "block-table-damaged", place, "this entry cannot be understood");
    }
    return ok;
}

NamePattern name_pattern(Str word) {
    NamePattern pattern = {0};
    pattern.leaves_out = str_strip_prefix(&word, "-");
    pattern.only_unknown = str_strip_prefix(&word, "?");
    pattern.wild = str_cut(word, '*', &pattern.prefix, &pattern.suffix);
    return pattern;
}

static bool pattern_matches(const NamePattern *pattern, Str name) {
    Str prefix = pattern->prefix, suffix = pattern->suffix;
    if (pattern->wild ? name.len < prefix.len + suffix.len : name.len != prefix.len)
        return false;
    // Every name meets every pattern at start-up, and one letter settles most of them.
    if (suffix.len > 0 && name.ptr[name.len - suffix.len] != suffix.ptr[0])
        return false;
    return str_equal((Str){name.ptr, prefix.len}, prefix) &&
           str_equal((Str){name.ptr + name.len - suffix.len, suffix.len}, suffix);
}

bool name_matches(const NamePattern *patterns, Str name, bool known) {
    bool matched = false;
    array_each (pattern, patterns) {
        if ((known && pattern->only_unknown) || !pattern_matches(pattern, name))
            continue;
        if (pattern->leaves_out)
            return false;
        matched = true;
    }
    return matched;
}
