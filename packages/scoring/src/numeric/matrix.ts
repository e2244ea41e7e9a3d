function rowProduct(matrix: Float64Array, x: number, y: number, from: number, to: number): number {
  let sum = 0;
  for (let k = from; k < to; k++) sum += (matrix[x + k] as number) * (matrix[y + k] as number);
  return sum;
}

/** Inverts a symmetric positive definite matrix of side `n` in place, through its Cholesky factor. */
export function invert(matrix: Float64Array, n: number): void {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = (matrix[i * n + j] as number) - rowProduct(matrix, i * n, j * n, 0, j);
      matrix[i * n + j] = i === j ? Math.sqrt(rest) : rest / (matrix[j * n + j] as number);
    }
  }
  // The factor's inverse goes into the upper triangle, transposed, so that every product runs along rows.
  for (let j = 0; j < n; j++) {
    matrix[j * n + j] = 1 / (matrix[j * n + j] as number);
    for (let i = j + 1; i < n; i++) {
      matrix[j * n + i] = -rowProduct(matrix, i * n, j * n, j, i) / (matrix[i * n + i] as number);
    }
  }
  for (let i = 0; i < n; i++) {
    for (let j = i; j < n; j++) {
      const value = rowProduct(matrix, i * n, j * n, j, n);
      matrix[i * n + j] = value;
      matrix[j * n + i] = value;
    }
  }
}
