struct Relaxation {
  double weight;

  void apply(double* field, int sites) {
    gpu_for(s, sites, {
      field[s] *= weight;  // want near
    });
  }

  void apply_with_copy(double* field, int rows, int columns) {
    const double w = weight;
    gpu_for_2d(r, rows, c, columns, {
      field[r * columns + c] *= w;
    });
  }
};

template <class Field> void add(Field& sum, const Field& term, int sites) {
  open_view(sum_, sum, Write);
  open_view(term_, term, Read);
  gpu_for(s, sites, {
    sum_[s] = sum_[s] + term_[s];
  });
}

struct Mesh {
  CArrayKokkos<int> degree;
  int nodes;

  void with_a_copy() { FOR_ALL_CLASS(node, 0, nodes, { degree(node) = 0; }); }
  void with_the_pointer() { FOR_ALL(node, 0, nodes, { degree(node) = 0; }); }  // want high "`degree`"
};
