model: cupy
languages: [python]
signs: ["Raw{Kernel,Module}", ".Raw{Kernel,Module}", "{cp,cupy,_core}.{Elementwise,Reduction}Kernel", cp.cuda.Stream]
