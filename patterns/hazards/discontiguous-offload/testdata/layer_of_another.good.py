import torch


def by_group(model, x, groups):
    parts = x.chunk(groups, dim=1)
    for g in range(groups):
        y = model.heads[g](inputs=parts[g])
        print(y)
