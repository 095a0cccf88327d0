template <class Product>
__global__ void multiply() {
  extern __shared__ int base[];
  auto* storage = reinterpret_cast<typename Product::Storage*>(base);
  Product product(*storage, threadIdx.x);
  product.run();
}
