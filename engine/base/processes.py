"""What the background processes have in common."""

# The matrices are tiny, so a pool of BLAS threads would only cost time and memory.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
