"""Rearranges little-endian 16-bit numbers so that small ones compress well.

All the low bytes come first. The high bytes follow, each inverted where its low byte's top bit is
set. That leaves them zero for numbers from -128 to 127.
"""

from libc.stdint cimport uint8_t


def split_planes(const uint8_t[::1] numbers):
    cdef Py_ssize_t index, count = len(numbers) // 2
    result = bytearray(2 * count)
    cdef uint8_t[::1] planes = result
    for index in range(count):
        planes[index] = numbers[2 * index]
        planes[count + index] = numbers[2 * index + 1] ^ sign_of(planes[index])
    return result


def join_planes(const uint8_t[::1] planes):
    cdef Py_ssize_t index, count = len(planes) // 2
    result = bytearray(2 * count)
    cdef uint8_t[::1] numbers = result
    for index in range(count):
        numbers[2 * index] = planes[index]
        numbers[2 * index + 1] = planes[count + index] ^ sign_of(planes[index])
    return result


cdef inline uint8_t sign_of(uint8_t low) noexcept:
    return 0xFF * (low >> 7)
