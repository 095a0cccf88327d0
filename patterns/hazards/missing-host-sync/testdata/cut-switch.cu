    case Mode::Plain: {
      scale = 1;
      break;
    }
  }
  int failed;
  cudaMemcpyAsync(&failed, d_failed, sizeof(int), cudaMemcpyDeviceToHost, stream);  // want low
  if (failed) return;
