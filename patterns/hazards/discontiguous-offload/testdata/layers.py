import torch


def forward(self, x):
    y = self.blocks[0](x[:, :1])
    self.kernel[grid](y[:, :1])  # want medium "`y[:, :1]`"
