"""What a class got wrong: result files are regraded, analysed and written out."""
