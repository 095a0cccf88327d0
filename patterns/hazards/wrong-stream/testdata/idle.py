import torch


def upload(self, weights, staged):
    with torch.cuda.stream(self.inbound):
        weights.copy_(staged, non_blocking=True)
    return self.outbound.record_event()  # want low "records an event on"


def download(self, weights, staged):
    with torch.cuda.stream(self.outbound):
        staged.copy_(weights, non_blocking=True)
    return self.outbound.record_event()


def hooks(self):
    def after_step(weights, staged):
        with torch.cuda.stream(self.inbound):
            weights.copy_(staged, non_blocking=True)
        self.outbound.record_event()  # want low "records an event on"

    after_step(self.weights, self.staged)
