import torch


def early(lengths):
    local = lengths.to("cpu", non_blocking=True)  # want medium "`local` goes to `tolist` at line 6"
    return local.tolist()


def waited(lengths, device):
    remote = lengths.to(device, non_blocking=True)
    first = remote[0]
    local = lengths.to("cpu", non_blocking=True)
    torch.cuda.current_stream().synchronize()
    return first, local.tolist()


def same_tensor(lengths):
    local = lengths.to("cpu", non_blocking=True)  # want medium "`local`"
    return local.cpu().tolist()
