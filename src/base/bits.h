/* Counting the bits that are set in a number. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

static inline int
bits_in(unsigned mask)
{
    int count = 0;

    for (; mask != 0; mask >>= 1)
        count += (int)(mask & 1);
    return count;
}

#endif
