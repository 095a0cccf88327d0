import torch


def fetch(scores, lengths, results):
    staged = scores.to("cpu", non_blocking=True)
    lengths = lengths.cpu()
    results.append(staged.tolist())
