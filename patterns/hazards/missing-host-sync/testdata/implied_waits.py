import torch


def collected(batches, out):
    for x in batches:
        out.append(x.to("cpu", non_blocking=True))
    torch.cuda.synchronize()


def scalar_waits(x):
    h = x.to("cpu", non_blocking=True)
    loss = x.mean().item()
    return h.numpy(), loss


def blocking_copy_waits(a, b):
    h = a.to("cpu", non_blocking=True)
    other = b.cpu()
    return h.numpy(), other


def polled(d):
    h = d.to("cpu", non_blocking=True)
    done = torch.cuda.Event()
    done.record()
    while not done.query():
        pass
    return h.numpy()


def scalar_of_a_download_does_not_wait(a, b):
    first = a.to("cpu", non_blocking=True)  # want medium "`first` goes to `item`"
    second = b.to("cpu", non_blocking=True)  # want medium "`second` goes to `numpy`"
    count = first.item()
    return second.numpy(), count
