import cupy as cp
import numpy as np
import torch


def input_not_awaited():
    side = torch.cuda.Stream()
    a = torch.randn(4096, 4096, device="cuda")
    with torch.cuda.stream(side):
        b = a @ a  # want medium "uses `a` on `side`"
    side.synchronize()
    return b


def input_awaited():
    side = torch.cuda.Stream()
    a = torch.randn(4096, 4096, device="cuda")
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        b = a @ a
    side.synchronize()
    return b


def two_streams():
    first = cp.cuda.Stream(non_blocking=True)
    second = cp.cuda.Stream(non_blocking=True)
    with first:
        a = cp.ones(1000)
    with second:
        b = a * 2  # want medium "uses `a` on `second`"
    second.synchronize()
    return b


def two_streams_with_an_event():
    first = cp.cuda.Stream(non_blocking=True)
    second = cp.cuda.Stream(non_blocking=True)
    with first:
        a = cp.ones(1000)
    second.wait_event(first.record())
    with second:
        b = a * 2
    second.synchronize()
    return b


def ordered_with_the_default_stream():
    side = cp.cuda.Stream()
    a = cp.ones(1000)
    with side:
        b = a * 2
    print(b.sum())


def fetched():
    side = cp.cuda.Stream(non_blocking=True)
    with side:
        a = cp.ones(1000)
        h = a.get()
    print(h.sum())


def from_the_host():
    side = cp.cuda.Stream(non_blocking=True)
    values = np.zeros(3)
    with side:
        a = cp.asarray(values)
    side.synchronize()
    return a
