    case Mode::Plain: {
      scale = 1;
      break;
    }
  }
  int failed;
  cudaMemcpyAsync(&failed, d_failed, sizeof(int), cudaMemcpyDeviceToHost, stream);  // want medium
  if (failed) return;
