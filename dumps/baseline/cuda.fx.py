# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "50b8200b7683"
# arguments = [0, 1]
# sizes.batch = 4
# specialised = []
# guards = ["128256*batch <= 2147483647", "16*batch <= 2147483647", "batch <= 2147483647", "batch >= 2"]
# recompiles = [1]
# host_syncs = []
# fallbacks = ["aten.randint.low_out"]
# custom_calls = []
# loops = 0
# bounds = {}
# costs.kernels = "6"
# costs.launches = "8"
# costs.passes = "2"
# costs.bytes_read = "1026277*batch + 8"
# costs.bytes_written = "513249*batch + 8"
# costs.temporary_bytes = "513177*batch + 8"
# costs.random_numbers = "128256*batch + 1"
# costs.programs = "batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "bf16[batch, 128256][128256, 1]cuda:0", arg2_1: "f32[batch][1]cuda:0"):
        # File: sampling_graph/bench/baselines.py in _race_of, code: arrivals = torch.empty_like(probs).exponential_()
        inductor_seeds_default: "i64[1][1]cuda:0" = torch.ops.prims.inductor_seeds.default(1, device(type='cuda', index=0))

        # File: sampling_graph/bench/baselines.py in softmax_race, code: return _race(logits.to(torch.float32) / temperature.unsqueeze(1))
        convert_element_type: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32);  arg1_1 = None
        unsqueeze: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(arg2_1, 1);  arg2_1 = None

        # No stacktrace found for following nodes
        div_tensor: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type, unsqueeze)
        eq_tensor: "b8[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.eq.Tensor(div_tensor, div_tensor)
        abs_default: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.abs.default(div_tensor)
        ne_scalar: "b8[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.ne.Scalar(abs_default, inf);  abs_default = None
        mul_tensor_2: "b8[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar);  eq_tensor = ne_scalar = None
        logical_not_default: "b8[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.logical_not.default(mul_tensor_2);  mul_tensor_2 = None
        any_dims: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.any.dims(logical_not_default, [-1], True);  logical_not_default = None
        logical_not_default_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.logical_not.default(any_dims);  any_dims = None
        ge_scalar: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze, 0)
        scalar_tensor_default: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, device = device(type='cuda', index=0), pin_memory = False)
        neg_default: "f32[][]cuda:0" = torch.ops.aten.neg.default(scalar_tensor_default)
        where_self: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default);  ge_scalar = scalar_tensor_default = neg_default = None
        mul_tensor: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type, where_self);  convert_element_type = None
        amax_default: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(mul_tensor, [-1], True)
        sub_tensor: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_tensor, amax_default);  mul_tensor = amax_default = None
        mul_tensor_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_self, unsqueeze);  where_self = unsqueeze = None
        div_tensor_1: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.div.Tensor(sub_tensor, mul_tensor_1);  sub_tensor = mul_tensor_1 = None
        amax_default_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(div_tensor, [-1], True)
        sub_tensor_1: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.sub.Tensor(div_tensor, amax_default_1);  div_tensor = amax_default_1 = None

        # File: sampling_graph/bench/baselines.py in _race, code: return _race_of(logits.softmax(dim=-1))
        where_self_1: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.where.self(logical_not_default_1, div_tensor_1, sub_tensor_1);  logical_not_default_1 = div_tensor_1 = sub_tensor_1 = None
        exp: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.exp.default(where_self_1);  where_self_1 = None
        sum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(exp, [-1], True)
        div_1: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.div.Tensor(exp, sum_1);  exp = sum_1 = None

        # File: sampling_graph/bench/baselines.py in _race_of, code: arrivals = torch.empty_like(probs).exponential_()
        inductor_lookup_seed_default: "i64[][]cuda:0" = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0);  inductor_seeds_default = None
        inductor_random_default: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.prims.inductor_random.default([arg0_1, 128256], inductor_lookup_seed_default, 'rand');  arg0_1 = inductor_lookup_seed_default = None
        ge_11: "b8[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.ge.Scalar(inductor_random_default, 0.9999999403953552)
        scalar_tensor: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-5.960464477539063e-08, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        log: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.log.default(inductor_random_default);  inductor_random_default = None
        where: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.where.self(ge_11, scalar_tensor, log);  ge_11 = scalar_tensor = log = None
        mul_49: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where, -1.0);  where = None

        # File: sampling_graph/bench/baselines.py in _race_of, code: return probs.div_(arrivals).argmax(dim=-1).to(torch.int32).unsqueeze(-1)
        div_2: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.div.Tensor(div_1, mul_49);  div_1 = mul_49 = None
        argmax: "i64[batch][1]cuda:0" = torch.ops.aten.argmax.default(div_2, -1);  div_2 = None
        convert_element_type_1: "i32[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(argmax, torch.int32);  argmax = None
        unsqueeze_1: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_1, -1);  convert_element_type_1 = None
        return (unsqueeze_1,)
