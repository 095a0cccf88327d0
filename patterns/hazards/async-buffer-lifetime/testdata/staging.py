import torch


def send(self):
    self.table.copy_(self.table_cpu, non_blocking=True)  # want low "`table_cpu`"


def send_marked(self):
    self.table.copy_(self.table_cpu, non_blocking=True)
    self.sent.record()
