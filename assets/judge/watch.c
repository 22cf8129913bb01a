// Watches a C or C++ solution, and is built as whichever that is. Its lines are described in
// src/judge/watching/trace.rs.
//
// A name holds the board once the sizes of all its fish have been stored through it, in order,
// each in a place of its own. From then on those places are looked at after every statement.

#include <stdio.h>
#include <stdlib.h>

enum { MOST_NAMES = 256, MOST_FISH = 400, MOST_STEPS = 500000 };

static struct Name {
    const void *places[MOST_FISH];
    char is_eaten[MOST_FISH];
    int bytes, found, is_holder;
    long long value;
} names[MOST_NAMES];

static int side, fish_count, cells[MOST_FISH], sizes[MOST_FISH];
static int holders[MOST_NAMES], holder_count;
static int steps, quiet_steps, last_line;

static void read_board(void) {
    const char *digits = getenv("BABY_SHARK_BOARD");
    for (int cell = 0; digits[cell]; cell++) {
        if (digits[cell] != '0' && digits[cell] != '9') {
            cells[fish_count] = cell;
            sizes[fish_count++] = digits[cell] - '0';
        }
        side += side * side <= cell;
    }
}

static long long value_at(const void *place, int bytes) {
    return bytes == 1   ? *(const signed char *)place
           : bytes == 2 ? *(const short *)place
           : bytes == 4 ? *(const int *)place
                        : *(const long long *)place;
}

static void look_at(int id, int line) {
    struct Name *name = &names[id];
    int eaten = 0;
    for (int fish = 0; fish < fish_count && name->is_holder; fish++) {
        long long value = value_at(name->places[fish], name->bytes);
        // Any other value is a search's mark, or memory that has been given back.
        if (!name->is_eaten[fish] && (value == 0 || value == 9 || value == -1)) {
            fprintf(stderr, "@@e %d %d %d %d\n", id, cells[fish] / side, cells[fish] % side, line);
            name->is_eaten[fish] = 1;
            quiet_steps = 0;
            eaten++;
        }
        if (eaten > 1 || (name->is_eaten[fish] && value == sizes[fish])) {
            fprintf(stderr, "@@x %d\n", id);
            name->is_holder = 0;
        }
    }
}

void baby_shark_done(int line) {
    for (int holder = 0; holder < holder_count; holder++) {
        look_at(holders[holder], line);
    }
}

static void count_step(char kind, int line) {
    if (side == 0) {
        read_board();
    }
    baby_shark_done(last_line);
    fprintf(stderr, "@@%c %d\n", kind, last_line = line);
    int area = side * side;
    if (++quiet_steps > 30000 + 30 * area * area) {
        fputs("@@q\n", stderr);
        _Exit(0);
    } else if (++steps > MOST_STEPS) {
        fputs("\nbaby-shark: cut\n", stderr);
        _Exit(0);
    }
}

void baby_shark_step(int line) {
    count_step('s', line);
}

void baby_shark_turn(int line) {
    count_step('o', line);
}

void baby_shark_store(int id, const void *place, int bytes) {
    if (id >= MOST_NAMES || bytes == 0) {
        return;
    }
    struct Name *name = &names[id];
    long long value = value_at(place, bytes);
    if (value != name->value) {
        fprintf(stderr, "@@n %d %lld\n", id, name->value = value);
    }
    if (name->bytes != 0 || (fish_count > 0 && (value < 1 || value > 6))) {
        return;
    }
    int is_next = value == sizes[name->found];
    for (int fish = 0; fish < name->found; fish++) {
        is_next &= name->places[fish] != place;
    }
    name->found = is_next ? name->found : 0;
    if (fish_count > 0 && value == sizes[name->found]) {
        name->places[name->found++] = place;
    }
    if (name->found == fish_count) {
        fprintf(stderr, "@@h %d\n", id);
        name->bytes = bytes;
        name->is_holder = 1;
        holders[holder_count++] = id;
    }
}
