# The C suite: make -C tests/c OSHCC=oshcc OUT=DIR
# Each program takes no arguments, runs on any number of PEs, and exits 0 on success.

OSHCC ?= oshcc
OUT ?= build

all: $(patsubst %.c,$(OUT)/%,$(wildcard *.c))

$(OUT)/%: %.c check.h
	@mkdir -p $(OUT)
	$(OSHCC) -std=gnu11 -O1 -Wall -Wextra -Werror -pthread $< -o $@
