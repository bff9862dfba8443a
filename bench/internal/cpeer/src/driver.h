// All of a scanner but its rules. The file that includes this one defines
// begin and next, which the compiler can then inline.
//
//   scan time FILE     prints the nanoseconds of one scan, and a digest
//   scan tokens FILE   writes kind, length, offset, line and col, as uint32_t
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "kinds.h"

enum { END = 0xFFFF };

typedef struct {
	const char *text;
	uint32_t kind, length, offset, line, col;
} Token;

// As in package peer, origin is the offset of column 0.
typedef struct {
	const char *src, *cursor;
	uint32_t line, origin;
} Lexer;

// The input is followed by two NULs.
static void begin(char *src, size_t size);
static inline Token next(Lexer *l);

static inline Token token(const Lexer *l, uint32_t kind, const char *start, const char *end) {
	uint32_t offset = start - l->src;
	return (Token){start, kind, end - start, offset, l->line, offset - l->origin};
}

static inline void newline(Lexer *l, const char *at) {
	l->line++;
	l->origin = at - l->src;
}

static void cross(Lexer *l, const char *at, const char *end) {
	for (; at < end; at++) {
		if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
			newline(l, at);
		l->origin += (*at & 0xC0) == 0x80;
	}
}

static Token spanning(Lexer *l, uint32_t kind, const char *start, const char *end) {
	Token t = token(l, kind, start, end);
	cross(l, start, end);
	return t;
}

static long long nanoseconds(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int argc, char **argv) {
	FILE *file = argc == 3 ? fopen(argv[2], "rb") : NULL;
	if (!file || fseek(file, 0, SEEK_END) != 0)
		return 2;
	size_t size = ftell(file);
	char *src = calloc(size + 2, 1);
	rewind(file);
	if (!src || fread(src, 1, size, file) != size)
		return 2;

	int listing = strcmp(argv[1], "tokens") == 0;
	Lexer l = {src, src, 1, (uint32_t)-1};
	uintptr_t digest = 0;
	long long start = nanoseconds();
	begin(src, size);
	for (Token t; (t = next(&l)).kind != END;) {
		digest += (uintptr_t)t.text + t.kind + t.length + t.offset + t.line + t.col;
		if (listing)
			fwrite((uint32_t[]){t.kind, t.length, t.offset, t.line, t.col}, sizeof(uint32_t), 5, stdout);
	}
	if (!listing)
		printf("%lld %llu\n", nanoseconds() - start, (unsigned long long)digest);
	return 0;
}
