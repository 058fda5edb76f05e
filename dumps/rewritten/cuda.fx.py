# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "50b8200b7683"
# arguments = [0, 1]
# sizes.batch = 4
# specialised = []
# guards = ["128256*batch <= 2147483647", "256*batch <= 2147483647", "501*batch <= 2147483647", "batch <= 2147483647", "batch >= 2"]
# recompiles = [1]
# host_syncs = []
# fallbacks = ["aten.randint.low_out"]
# custom_calls = []
# loops = 0
# bounds = {}
# costs.kernels = "3"
# costs.launches = "4"
# costs.passes = "1"
# costs.bytes_read = "264088*batch + 8"
# costs.bytes_written = "4032*batch + 8"
# costs.temporary_bytes = "4028*batch + 8"
# costs.random_numbers = "batch + 1"
# costs.programs = "ceiling(501*batch/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "bf16[batch, 128256][128256, 1]cuda:0", arg2_1: "f32[batch][1]cuda:0"):
        # No stacktrace found for following nodes
        inductor_seeds_default: "i64[1][1]cuda:0" = torch.ops.prims.inductor_seeds.default(1, device(type='cuda', index=0))

        # File: sampling_graph/bench/baselines.py in softmax_race, code: return _race(logits.to(torch.float32) / temperature.unsqueeze(1))
        convert_element_type: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32);  arg1_1 = None
        unsqueeze: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(arg2_1, 1);  arg2_1 = None
        div: "f32[batch, 128256][128256, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type, unsqueeze);  convert_element_type = unsqueeze = None

        # No stacktrace found for following nodes
        sym_size_int_2: "Sym(batch)" = torch.ops.aten.sym_size.int(div, 0)
        view_default: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.reshape.default(div, [sym_size_int_2, 501, 256])
        amax_default: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.amax.default(view_default, [-1]);  view_default = None
        amax_default_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax_default, [-1], True)
        full_default_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([sym_size_int_2, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_tensor_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_default_2, -3.4028234663852886e+38)
        ge_tensor: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_default_1, mul_tensor_8)
        gt_scalar: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_default_2, 0)
        bitwise_and_tensor: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_tensor, gt_scalar);  ge_tensor = gt_scalar = None
        lt_scalar: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(amax_default_1, inf)
        bitwise_and_tensor_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_tensor, lt_scalar);  bitwise_and_tensor = lt_scalar = None
        ge_tensor_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_default_1, mul_tensor_8)
        gt_scalar_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_default_2, 0)
        bitwise_and_tensor_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_tensor_4, gt_scalar_1);  ge_tensor_4 = gt_scalar_1 = None
        full_default_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([sym_size_int_2, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        scalar_tensor_default_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        ge_tensor_1: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_default, mul_tensor_8)
        eq_tensor: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_default, amax_default_1)
        scalar_tensor_default: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_tensor: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_default, amax_default_1);  amax_default_1 = None
        mul_tensor_13: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_tensor, full_default_2);  sub_tensor = None
        where_self: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(eq_tensor, scalar_tensor_default, mul_tensor_13);  eq_tensor = scalar_tensor_default = mul_tensor_13 = None
        inductor_lookup_seed_default: "i64[][]cuda:0" = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0);  inductor_seeds_default = None
        inductor_randint_default: "i64[batch][1]cuda:0" = torch.ops.prims.inductor_randint.default(0, 9223372036854775807, [sym_size_int_2], inductor_lookup_seed_default);  inductor_lookup_seed_default = None
        expand_default: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(inductor_randint_default, [sym_size_int_2]);  inductor_randint_default = None
        unsqueeze_default: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_default, 1);  expand_default = None
        select_int: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze_default, 1, 0);  unsqueeze_default = None
        add_tensor_1: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(select_int, 1);  select_int = None
        mul_tensor_2: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_1, -7046029254386353131);  add_tensor_1 = None
        __rshift___scalar: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_2, 30)
        bitwise_and_scalar: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar, 17179869183);  __rshift___scalar = None
        bitwise_xor_tensor: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_2, bitwise_and_scalar);  mul_tensor_2 = bitwise_and_scalar = None
        mul_tensor_3: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor, -4658895280553007687);  bitwise_xor_tensor = None
        __rshift___scalar_1: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_3, 27)
        bitwise_and_scalar_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_1, 137438953471);  __rshift___scalar_1 = None
        bitwise_xor_tensor_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_3, bitwise_and_scalar_1);  mul_tensor_3 = bitwise_and_scalar_1 = None
        mul_tensor_4: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_1, -7723592293110705685);  bitwise_xor_tensor_1 = None
        __rshift___scalar_2: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_4, 31)
        bitwise_and_scalar_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_2, 8589934591);  __rshift___scalar_2 = None
        bitwise_xor_tensor_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_4, bitwise_and_scalar_2);  mul_tensor_4 = bitwise_and_scalar_2 = None
        full_default: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([sym_size_int_2, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_tensor_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_default, 0);  full_default = None
        select_int_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_tensor_1, 1, 0);  mul_tensor_1 = None
        bitwise_xor_tensor_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_tensor_2, select_int_1);  bitwise_xor_tensor_2 = select_int_1 = None
        add_tensor_2: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_3, 1);  bitwise_xor_tensor_3 = None
        mul_tensor_5: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_2, -7046029254386353131);  add_tensor_2 = None
        __rshift___scalar_3: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_5, 30)
        bitwise_and_scalar_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_3, 17179869183);  __rshift___scalar_3 = None
        bitwise_xor_tensor_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_5, bitwise_and_scalar_3);  mul_tensor_5 = bitwise_and_scalar_3 = None
        mul_tensor_6: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_4, -4658895280553007687);  bitwise_xor_tensor_4 = None
        __rshift___scalar_4: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_6, 27)
        bitwise_and_scalar_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_4, 137438953471);  __rshift___scalar_4 = None
        bitwise_xor_tensor_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_6, bitwise_and_scalar_4);  mul_tensor_6 = bitwise_and_scalar_4 = None
        mul_tensor_7: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_5, -7723592293110705685);  bitwise_xor_tensor_5 = None
        __rshift___scalar_5: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_7, 31)
        bitwise_and_scalar_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_5, 8589934591);  __rshift___scalar_5 = None
        bitwise_xor_tensor_6: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_7, bitwise_and_scalar_5);  mul_tensor_7 = bitwise_and_scalar_5 = None
        unsqueeze_default_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_tensor_6, 1)
        bitwise_xor_scalar: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_default_1, 0);  unsqueeze_default_1 = None
        iota_default_1: "i64[501][1]cuda:0" = torch.ops.prims.iota.default(501, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        bitwise_xor_tensor_7: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_scalar, iota_default_1);  bitwise_xor_scalar = iota_default_1 = None
        add_tensor_3: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_7, 1);  bitwise_xor_tensor_7 = None
        mul_tensor_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_3, -7046029254386353131);  add_tensor_3 = None
        __rshift___scalar_6: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_9, 30)
        bitwise_and_scalar_6: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_6, 17179869183);  __rshift___scalar_6 = None
        bitwise_xor_tensor_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_9, bitwise_and_scalar_6);  mul_tensor_9 = bitwise_and_scalar_6 = None
        mul_tensor_10: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_8, -4658895280553007687);  bitwise_xor_tensor_8 = None
        __rshift___scalar_7: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_10, 27)
        bitwise_and_scalar_7: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_7, 137438953471);  __rshift___scalar_7 = None
        bitwise_xor_tensor_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_10, bitwise_and_scalar_7);  mul_tensor_10 = bitwise_and_scalar_7 = None
        mul_tensor_11: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_9, -7723592293110705685);  bitwise_xor_tensor_9 = None
        __rshift___scalar_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_11, 31)
        bitwise_and_scalar_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_8, 8589934591);  __rshift___scalar_8 = None
        bitwise_xor_tensor_10: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_11, bitwise_and_scalar_8);  mul_tensor_11 = bitwise_and_scalar_8 = None
        __rshift___scalar_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_tensor_10, 1);  bitwise_xor_tensor_10 = None
        bitwise_and_scalar_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_9, 9223372036854775807);  __rshift___scalar_9 = None
        convert_element_type_default_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_scalar_9, torch.float32);  bitwise_and_scalar_9 = None
        add_tensor_4: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_default_1, 0.5);  convert_element_type_default_1 = None
        mul_tensor_12: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_4, 1.0842021724855044e-19);  add_tensor_4 = None
        clamp_max_default: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_tensor_12, 0.9999999403953552);  mul_tensor_12 = None
        neg_default: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_default);  clamp_max_default = None
        log1p_default: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log1p.default(neg_default);  neg_default = None
        neg_default_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(log1p_default);  log1p_default = None
        log_default: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log.default(neg_default_1);  neg_default_1 = None
        neg_default_2: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(log_default);  log_default = None
        add_tensor_5: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(where_self, neg_default_2);  where_self = neg_default_2 = None
        scalar_tensor_default_1: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(ge_tensor_1, add_tensor_5, scalar_tensor_default_1);  ge_tensor_1 = add_tensor_5 = scalar_tensor_default_1 = None
        amax_default_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_self_1, [-1], True)
        sub_tensor_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_default_2, 5.6);  amax_default_2 = None
        where_self_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(full_default_1, scalar_tensor_default_2, sub_tensor_1);  scalar_tensor_default_2 = sub_tensor_1 = None
        gt_tensor: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.gt.Tensor(where_self_1, where_self_2);  where_self_2 = None
        view_default_1: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.reshape.default(div, [sym_size_int_2, 501, 256])
        unsqueeze_default_4: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(mul_tensor_8, 2)
        ge_tensor_2: "b8[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(view_default_1, unsqueeze_default_4);  unsqueeze_default_4 = None
        unsqueeze_default_2: "f32[batch, 501, 1][501, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_default, 2)
        eq_tensor_1: "b8[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(view_default_1, unsqueeze_default_2)
        scalar_tensor_default_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_tensor_2: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(view_default_1, unsqueeze_default_2);  view_default_1 = unsqueeze_default_2 = None
        unsqueeze_default_3: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_default_2, 2)
        mul_tensor_14: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_tensor_2, unsqueeze_default_3);  sub_tensor_2 = unsqueeze_default_3 = None
        where_self_3: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.where.self(eq_tensor_1, scalar_tensor_default_3, mul_tensor_14);  eq_tensor_1 = scalar_tensor_default_3 = mul_tensor_14 = None
        mul_tensor_15: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_self_3, 1.4426950408889634);  where_self_3 = None
        exp2_default: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_tensor_15);  mul_tensor_15 = None
        scalar_tensor_default_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_4: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.where.self(ge_tensor_2, exp2_default, scalar_tensor_default_4);  ge_tensor_2 = exp2_default = scalar_tensor_default_4 = None
        sum_dim_int_list: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_self_4, [-1]);  where_self_4 = None
        scalar_tensor_default_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_5: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(gt_tensor, sum_dim_int_list, scalar_tensor_default_5);  gt_tensor = sum_dim_int_list = scalar_tensor_default_5 = None
        log_default_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log.default(where_self_5);  where_self_5 = None
        add_tensor_6: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(where_self_1, log_default_1);  where_self_1 = log_default_1 = None
        where_self_6: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(full_default_1, amax_default, add_tensor_6);  add_tensor_6 = None
        argmax_default: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_self_6, -1, True);  where_self_6 = None
        mul_tensor_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        clamp_max_default_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_tensor_18, 128000);  mul_tensor_18 = None
        unsqueeze_default_7: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_default_2, 2);  clamp_max_default_2 = None
        iota_default_3: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        add_tensor_7: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_default_7, iota_default_3);  unsqueeze_default_7 = iota_default_3 = None
        squeeze_dim_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_tensor_7, 1);  add_tensor_7 = None
        add_tensor_8: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(squeeze_dim_1, 0);  squeeze_dim_1 = None
        slice_tensor: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(add_tensor_8, 1, 0, 1)
        iota_default: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_tensor: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_default, 1);  iota_default = None
        add_tensor: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul_tensor, 0);  mul_tensor = None
        convert_element_type_default: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_tensor, torch.float32);  add_tensor = None
        mul_tensor_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        mul_tensor_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        clamp_max_default_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_tensor_16, 128000);  mul_tensor_16 = None
        sub_tensor_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_tensor_17, clamp_max_default_1);  mul_tensor_17 = None
        convert_element_type_default_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_tensor_3, torch.float32);  sub_tensor_3 = None
        unsqueeze_default_6: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_default_2, 2);  convert_element_type_default_2 = None
        lt_tensor: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type_default, unsqueeze_default_6);  convert_element_type_default = unsqueeze_default_6 = None
        scalar_tensor_default_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        unfold_default: "f32[batch, 128001, 256][128256, 1, 1]cuda:0" = torch.ops.aten.unfold.default(div, 1, 256, 1);  div = None
        sub_15: "Sym(batch)" = sym_size_int_2 - 0
        add_45: "Sym(batch + 1)" = sub_15 + 1;  sub_15 = None
        sub_16: "Sym(batch)" = add_45 - 1;  add_45 = None
        floordiv: "Sym(batch)" = sub_16 // 1;  sub_16 = None
        iota_default_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None
        unsqueeze_default_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_default_2, 1);  iota_default_2 = None
        index_tensor: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_default, [unsqueeze_default_5, clamp_max_default_1]);  unfold_default = unsqueeze_default_5 = clamp_max_default_1 = None
        where_self_7: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_tensor, scalar_tensor_default_6, index_tensor);  lt_tensor = scalar_tensor_default_6 = index_tensor = None
        squeeze_dim: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_self_7, 1);  where_self_7 = None
        ge_tensor_3: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze_dim, mul_tensor_8);  mul_tensor_8 = None
        gather_default: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax_default, 1, argmax_default);  amax_default = argmax_default = None
        eq_tensor_2: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze_dim, gather_default)
        scalar_tensor_default_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_tensor_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze_dim, gather_default);  gather_default = None
        mul_tensor_23: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_tensor_4, full_default_2);  sub_tensor_4 = full_default_2 = None
        where_self_8: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_tensor_2, scalar_tensor_default_7, mul_tensor_23);  eq_tensor_2 = scalar_tensor_default_7 = mul_tensor_23 = None
        unsqueeze_default_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_tensor_6, 1);  bitwise_xor_tensor_6 = None
        bitwise_xor_scalar_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_default_8, 4294967296);  unsqueeze_default_8 = None
        bitwise_xor_tensor_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_scalar_1, add_tensor_8);  bitwise_xor_scalar_1 = add_tensor_8 = None
        add_tensor_9: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_11, 1);  bitwise_xor_tensor_11 = None
        mul_tensor_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_9, -7046029254386353131);  add_tensor_9 = None
        __rshift___scalar_10: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_19, 30)
        bitwise_and_scalar_10: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_10, 17179869183);  __rshift___scalar_10 = None
        bitwise_xor_tensor_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_19, bitwise_and_scalar_10);  mul_tensor_19 = bitwise_and_scalar_10 = None
        mul_tensor_20: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_12, -4658895280553007687);  bitwise_xor_tensor_12 = None
        __rshift___scalar_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_20, 27)
        bitwise_and_scalar_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_11, 137438953471);  __rshift___scalar_11 = None
        bitwise_xor_tensor_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_20, bitwise_and_scalar_11);  mul_tensor_20 = bitwise_and_scalar_11 = None
        mul_tensor_21: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_13, -7723592293110705685);  bitwise_xor_tensor_13 = None
        __rshift___scalar_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_tensor_21, 31)
        bitwise_and_scalar_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_12, 8589934591);  __rshift___scalar_12 = None
        bitwise_xor_tensor_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_21, bitwise_and_scalar_12);  mul_tensor_21 = bitwise_and_scalar_12 = None
        __rshift___scalar_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_tensor_14, 1);  bitwise_xor_tensor_14 = None
        bitwise_and_scalar_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_13, 9223372036854775807);  __rshift___scalar_13 = None
        convert_element_type_default_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_scalar_13, torch.float32);  bitwise_and_scalar_13 = None
        add_tensor_10: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_default_3, 0.5);  convert_element_type_default_3 = None
        mul_tensor_22: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_tensor_10, 1.0842021724855044e-19);  add_tensor_10 = None
        clamp_max_default_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_tensor_22, 0.9999999403953552);  mul_tensor_22 = None
        neg_default_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_default_3);  clamp_max_default_3 = None
        log1p_default_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_default_3);  neg_default_3 = None
        neg_default_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_default_1);  log1p_default_1 = None
        log_default_2: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_default_4);  neg_default_4 = None
        neg_default_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_default_2);  log_default_2 = None
        add_tensor_11: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_self_8, neg_default_5);  where_self_8 = neg_default_5 = None
        scalar_tensor_default_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_9: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_tensor_3, add_tensor_11, scalar_tensor_default_8);  ge_tensor_3 = add_tensor_11 = scalar_tensor_default_8 = None
        where_self_10: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(full_default_1, squeeze_dim, where_self_9);  full_default_1 = squeeze_dim = where_self_9 = None
        argmax_default_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_self_10, -1, True);  where_self_10 = None
        add_tensor_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_tensor, argmax_default_1);  slice_tensor = argmax_default_1 = None
        scalar_tensor_default_9: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_tensor_2, add_tensor_12, scalar_tensor_default_9);  bitwise_and_tensor_2 = add_tensor_12 = scalar_tensor_default_9 = None
        scalar_tensor_default_10: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_self_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_tensor_1, where_self_11, scalar_tensor_default_10);  bitwise_and_tensor_1 = where_self_11 = scalar_tensor_default_10 = None

        # File: sampling_graph/bench/baselines.py in _race_of, code: return probs.div_(arrivals).argmax(dim=-1).to(torch.int32).unsqueeze(-1)
        view_default_2: "i64[batch][1]cuda:0" = torch.ops.aten.reshape.default(where_self_12, [sym_size_int_2]);  where_self_12 = sym_size_int_2 = None
        convert_element_type_1: "i32[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_default_2, torch.int32);  view_default_2 = None
        unsqueeze_1: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_1, -1);  convert_element_type_1 = None
        return (unsqueeze_1,)
