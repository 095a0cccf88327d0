title: Normalizer is zero or infinite
group: numerics
models: [cuda, hip, triton, pytorch, metal, opencl]
summary: A row is scaled by its own maximum or sum, which is zero or minus infinity when the row is empty, masked or all zeros.
advice: Put a floor under the divisor, and replace a maximum of minus infinity by 0 before subtracting it.
what: |
  Softmax, normalisation and quantisation reduce a row to one number and scale the row by it. For a row with nothing in
  it that number is the reduction's starting value, and IEEE 754 makes both `0 / 0` and `-inf - (-inf)` NaN.

  - **A running maximum of minus infinity.** A sliding window, a padding mask or an empty split can mask all of a row's
    first tile. `exp(x - m)` and the rescaling `exp(m_old - m)` are then NaN, which no later tile repairs. Merging two empty
    partial results by their log-sums does the same.
  - **A scale of zero.** The absolute maximum of a block of zeros is 0, and so is the sum of weights that are all masked
    or have underflowed.
  - **An empty segment.** The mean over a row of a ragged array, or over the elements that pass a test, divides by a
    count of 0.
  - **A guard that comes too early.** The maximum is tested, but the divisor is made from it by a division or a conversion
    to 8 or 16 bits, which can round to 0.

  One NaN spreads through the next matrix product to the whole batch.
why_hidden: |
  Random test data has no row of zeros and no row that is wholly masked. A reference that takes the maximum of the whole row
  at once never sees the empty first tile. The GPU raises no floating-point exception.
symptoms:
  - NaN output for fully masked rows, padded tokens, empty sequences or a sliding window.
  - Quantisation gives NaN or inf for an all-zero block, row or tensor, because the scale is zero.
  - The loss or the gradients become NaN when all labels are ignored or all weights are zero.
  - Attention or softmax gives NaN when logits are -inf, or when a split has no keys.
errors:
  - probability tensor contains either inf, nan or element
  - returned nan values in its
confirm: |
  Pass a row of zeros, a row that is wholly masked, a row whose first tile alone is masked, and a sequence of length 0.
  Test the output with `isfinite`. No sanitizer sees it.
remedies:
  - title: Subtract `tl.where(m == float("-inf"), 0.0, m)`, or mask with a large finite number
    when: A running maximum or log-sum can be minus infinity.
  - title: Take `max(scale, epsilon)`, or select 0 where the divisor is 0
    when: The divisor is an absolute maximum, a norm or a sum of weights.
  - title: Test the value that is divided by, after its last conversion
    when: The scale is stored in 8 or 16 bits.
